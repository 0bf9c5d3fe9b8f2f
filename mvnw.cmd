@echo off
rem Runs the Maven on the PATH if it is 3.8 or newer, and otherwise the one pinned in .mvn\wrapper.
setlocal
call mvn -B --version 2>nul | findstr /r /c:"Apache Maven 3\.[89]\." /c:"Apache Maven 3\.[1-9][0-9]\." /c:"Apache Maven [4-9]\." >nul
if errorlevel 1 goto pinned
call mvn %*
exit /b %errorlevel%

:pinned
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "%~dp0.mvn\wrapper\FetchMaven.java" "%~dp0.mvn\wrapper\maven-wrapper.properties" %*
exit /b %errorlevel%

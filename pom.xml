<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>tricade</groupId>
  <artifactId>tricade</artifactId>
  <version>3.0.0</version>
  <name>Tricade</name>
  <description>A retro arcade for the desktop</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.version>3.6.4</exec.version>
    <!-- Tests run most code only briefly. Left alone, the JIT spends half of their processor time
         on it; this makes it optimise later and inline less. -->
    <test.jit>-XX:Tier4InvocationThreshold=30000 -XX:Tier4MinInvocationThreshold=4000 -XX:Tier4CompileThreshold=90000 -XX:Tier4BackEdgeThreshold=200000 -XX:MaxInlineLevel=4 -XX:FreqInlineSize=80 -XX:InlineSmallCode=600 -XX:LoopUnrollLimit=0</test.jit>
  </properties>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <exclusions>
        <exclusion>
          <groupId>com.google.errorprone</groupId>
          <artifactId>error_prone_annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
    <dependency>
      <groupId>com.miglayout</groupId>
      <artifactId>miglayout-swing</artifactId>
      <version>11.4.3</version>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.9</version>
    </dependency>
    <dependency>
      <groupId>com.drewnoakes</groupId>
      <artifactId>metadata-extractor</artifactId>
      <version>2.19.0</version>
    </dependency>
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>obj</artifactId>
      <version>0.4.0</version>
    </dependency>
    <dependency>
      <groupId>net.java.jinput</groupId>
      <artifactId>jinput</artifactId>
      <version>2.0.10</version>
    </dependency>
    <dependency>
      <groupId>net.java.jinput</groupId>
      <artifactId>jinput</artifactId>
      <version>2.0.10</version>
      <classifier>natives-all</classifier>
    </dependency>
    <dependency>
      <groupId>org.fedorahosted.tennera</groupId>
      <artifactId>jgettext</artifactId>
      <version>0.15.1</version>
      <exclusions>
        <!-- Reading a file does not log. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-api</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-jexl3</artifactId>
      <version>3.5.0</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-swing</artifactId>
      <version>3.17.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <finalName>tricade</finalName>
    <resources>
      <resource>
        <directory>resources</directory>
      </resource>
      <resource>
        <directory>po</directory>
        <targetPath>po</targetPath>
        <includes><include>*.po</include></includes>
      </resource>
      <resource>
        <directory>levels</directory>
        <targetPath>levels</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>editor</id>
            <goals><goal>add-source</goal></goals>
            <configuration><sources><source>editor/src/main/java</source></sources></configuration>
          </execution>
          <execution>
            <id>editor-tests</id>
            <goals><goal>add-test-source</goal></goals>
            <configuration><sources><source>editor/src/test/java</source></sources></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <!-- Linking each concatenation at run time would slow the launch and stall frames. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>${test.jit} -XX:+UseSerialGC -Duser.language=en -Duser.country=US -Djoml.nounsafe=true --add-opens java.base/java.util=ALL-UNNAMED -Duser.home="${project.build.directory}/test-user"</argLine>
          <environmentVariables>
            <TEST_JAVA>${java.home}/bin/java</TEST_JAVA>
            <TRICADE_HOME>${project.build.directory}/test-home</TRICADE_HOME>
            <TRICADE_SETS>${project.basedir}/src/test/resources/sets</TRICADE_SETS>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>tricade.app.Main</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
              <Multi-Release>true</Multi-Release>
              <!-- For the fullscreen of macOS; other systems have no such package and ignore it. -->
              <Add-Exports>java.desktop/com.apple.eawt</Add-Exports>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                    <exclude>META-INF/services/javax.script.*</exclude>
                    <exclude>jinput-raw_64.dll</exclude>
                    <exclude>jinput-wintab.dll</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>play</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>${exec.version}</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-jar</argument>
                <argument>${project.build.directory}/tricade.jar</argument>
              </arguments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>installer</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <app.arguments>@packaging/jpackage.args --app-version ${project.version} ${app.options}</app.arguments>
        <installer.program>${java.home}/bin/jpackage</installer.program>
        <installer.arguments>${app.arguments} @packaging/associations.args ${menu.entry}</installer.arguments>
      </properties>
      <build>
        <defaultGoal>clean verify</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <version>3.4.0</version>
          </plugin>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <id>jar-alone</id>
                <phase>pre-integration-test</phase>
                <goals><goal>copy-resources</goal></goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/jpackage</outputDirectory>
                  <resources>
                    <resource>
                      <directory>${project.build.directory}</directory>
                      <includes><include>tricade.jar</include></includes>
                    </resource>
                  </resources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>${exec.version}</version>
            <executions>
              <execution>
                <id>app-image</id>
                <phase>verify</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <commandlineArgs>${app.arguments} --type app-image</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>installer</id>
                <phase>verify</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${installer.program}</executable>
                  <commandlineArgs>${installer.arguments}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Runs one parser under Jazzer; see docs/testing.md. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.seconds>60</fuzz.seconds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>test-compile exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>${exec.version}</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
              <commandlineArgs>-Xmx256m -Djava.awt.headless=true -Dparser=${parser} -classpath %classpath com.code_intelligence.jazzer.Jazzer --target_class=tricade.app.Parsers --instrumentation_includes=tricade.** -max_total_time=${fuzz.seconds} -timeout=5 . "${project.basedir}/src/test/resources/formats" "${project.basedir}/src/test/resources/sets"</commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>windows</id>
      <activation><os><family>windows</family></os></activation>
      <properties>
        <app.options>--icon packaging/tricade.ico</app.options>
        <menu.entry>--win-menu --win-shortcut</menu.entry>
      </properties>
    </profile>

    <profile>
      <id>mac</id>
      <activation><os><family>mac</family></os></activation>
      <properties>
        <!-- The app starts by class path, and so without the Add-Exports of the jar's manifest. -->
        <app.options>--icon packaging/tricade.icns --java-options --add-exports=java.desktop/com.apple.eawt=ALL-UNNAMED</app.options>
        <menu.entry>--mac-package-name Tricade</menu.entry>
      </properties>
    </profile>

    <profile>
      <id>linux</id>
      <activation><os><name>linux</name></os></activation>
      <properties>
        <app.options>--icon packaging/tricade.png</app.options>
        <menu.entry>--linux-shortcut --linux-menu-group Game;ArcadeGame; --linux-app-category games</menu.entry>
        <!-- Gives the window tests a display of their own. -->
        <jvm>${project.basedir}/src/test/display/bin/java</jvm>
        <!-- Each has its own display, so two can share the tests. -->
        <forkCount>2</forkCount>
      </properties>
    </profile>

    <!-- Stands after the profile "installer", whose properties it replaces. -->
    <profile>
      <id>debian</id>
      <activation><file><exists>/etc/debian_version</exists></file></activation>
      <properties>
        <installer.program>sh</installer.program>
        <installer.arguments>packaging/linux/make-deb ${project.version}</installer.arguments>
      </properties>
    </profile>

    <!-- Needs JDK 17: this version of the formatter does not run on 25. -->
    <profile>
      <id>lint</id>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/**/*.java</include>
                  <include>editor/**/*.java</include>
                  <include>.mvn/**/*.java</include>
                </includes>
                <googleJavaFormat><version>1.28.0</version></googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-serial,-classfile</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -XepOpt:Immutable:KnownImmutable=tricade.language.Message -XepOpt:NullAway:AnnotatedPackages=tricade</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -XepOpt:Immutable:KnownImmutable=tricade.language.Message -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

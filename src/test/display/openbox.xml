<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- With any binding here, openbox holds each click back until it gets to run, and keys overtake it. -->
  <mouse/>
</openbox_config>

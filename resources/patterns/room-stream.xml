<!-- A stream straight down, too dense to slip through. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="ring"/></fire>
    <wait>4</wait>
  </action>
</bulletml>

<!-- Two streams with a lane between them, which narrows towards the top. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">173</direction><speed>2.8</speed><bullet label="pellet"/></fire>
    <fire><direction type="absolute">187</direction><speed>2.8</speed><bullet label="pellet"/></fire>
    <wait>6</wait>
  </action>
</bulletml>

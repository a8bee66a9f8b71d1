<!-- A light, loose shower. -->
<bulletml>
  <action label="top">
    <wait>34 - $rank * 24</wait>
    <fire><direction type="absolute">135 + $rand * 90</direction><speed>0.9 + $rand * 0.6</speed><bullet label="diamond"/></fire>
  </action>
</bulletml>

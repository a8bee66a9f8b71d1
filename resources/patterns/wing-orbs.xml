<!-- One heavy aimed orb. -->
<bulletml>
  <action label="top">
    <wait>150 - $rank * 70</wait>
    <fire><direction type="aim">0</direction><speed>1.3 + $rank * 0.5</speed><bullet label="orb"/></fire>
  </action>
</bulletml>

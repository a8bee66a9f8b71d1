<!-- Short aimed bursts of needles. -->
<bulletml>
  <action label="top">
    <wait>100 - $rank * 40</wait>
    <repeat>
      <times>2 + $rank * 4</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.2 + $rank * 0.7</speed><bullet label="needle"/></fire>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
</bulletml>

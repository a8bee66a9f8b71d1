<!-- Five fast arms through a slow field. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 5 + 6.4</direction><speed>1.9 + $rank * 0.5</speed><bullet label="needle"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">360 / 5</direction><speed>1.9 + $rank * 0.5</speed><bullet label="needle"/></fire>
          </action>
        </repeat>
        <wait>10 - $rank * 7</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="absolute">$rand * 360</direction><speed>0.85</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>13 + $rank * 32</times>
          <action>
            <fire><direction type="sequence">360 / (14 + $rank * 32)</direction><speed>0.85</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>52 - $rank * 30</wait>
      </action>
    </repeat>
  </action>
</bulletml>

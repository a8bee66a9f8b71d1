<!-- A three-armed spiral. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat>
      <times>22 + $rank * 48</times>
      <action>
        <fire><direction type="sequence">360 / 3 + 13</direction><speed>1.2 + $rank * 0.5</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">360 / 3</direction><speed>1.2 + $rank * 0.5</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>13 - $rank * 9</wait>
      </action>
    </repeat>
  </action>
</bulletml>

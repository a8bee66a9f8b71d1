<!-- Rings at two speeds, and aimed orbs. -->
<bulletml>
  <action label="top1">
    <wait>50</wait>
    <repeat>
      <times>5 + $rank * 5</times>
      <action>
        <fire><direction type="absolute">$rand * 360</direction><speed>1.05</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>11 + $rank * 24</times>
          <action>
            <fire><direction type="sequence">360 / (12 + $rank * 24)</direction><speed>1.05</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <fire><direction type="sequence">7</direction><speed>1.45</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>11 + $rank * 24</times>
          <action>
            <fire><direction type="sequence">360 / (12 + $rank * 24)</direction><speed>1.45</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>85 - $rank * 42</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <wait>80</wait>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="aim">-25</direction><speed>1.5</speed><bullet label="orb"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">25</direction><speed>1.5</speed><bullet label="orb"/></fire>
          </action>
        </repeat>
        <wait>100</wait>
      </action>
    </repeat>
  </action>
</bulletml>

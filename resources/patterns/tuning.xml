<!-- Plain rings, each turned half a gap from the last. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360 / (14 + $rank * 24) + 180 / (14 + $rank * 24)</direction>
          <speed>1.25 + $rank * 0.5</speed>
          <bullet label="pellet"/>
        </fire>
        <repeat>
          <times>13 + $rank * 24</times>
          <action>
            <fire>
              <direction type="sequence">360 / (14 + $rank * 24)</direction>
              <speed>1.25 + $rank * 0.5</speed>
              <bullet label="pellet"/>
            </fire>
          </action>
        </repeat>
        <wait>48 - $rank * 26</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>110</wait>
        <fire><direction type="aim">-12</direction><speed>2</speed><bullet label="needle"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">12</direction><speed>2</speed><bullet label="needle"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>

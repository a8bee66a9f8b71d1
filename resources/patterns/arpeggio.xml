<!-- Aimed sprays that climb in speed. -->
<bulletml>
  <action label="top1">
    <fire><direction type="aim">-50</direction><speed>1.1</speed><bullet label="needle"/></fire>
    <repeat>
      <times>14 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">100 / (14 + $rank * 24)</direction>
          <speed type="sequence">1.6 / (14 + $rank * 24)</speed>
          <bullet label="needle"/>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
    <wait>22 - $rank * 18</wait>
    <fire><direction type="aim">50</direction><speed>1.1</speed><bullet label="needle"/></fire>
    <repeat>
      <times>14 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">-100 / (14 + $rank * 24)</direction>
          <speed type="sequence">1.6 / (14 + $rank * 24)</speed>
          <bullet label="needle"/>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
    <wait>22 - $rank * 18</wait>
  </action>
  <action label="top2">
    <fire><direction type="absolute">$rand * 360</direction><speed>1.1</speed><bullet label="pellet"/></fire>
    <repeat>
      <times>11 + $rank * 24</times>
      <action>
        <fire><direction type="sequence">360 / (12 + $rank * 24)</direction><speed>1.1</speed><bullet label="pellet"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>

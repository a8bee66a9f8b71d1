<!-- Carriers fly out along the pipes and drop columns. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">78</direction>
      <speed>2.4</speed>
      <bullet label="needle"><actionRef label="carry"/></bullet>
    </fire>
    <fire>
      <direction type="absolute">-78</direction>
      <speed>2.4</speed>
      <bullet label="needle"><actionRef label="carry"/></bullet>
    </fire>
    <wait>46 - $rank * 16</wait>
    <fire><direction type="aim">-60</direction><speed>1.3</speed><bullet label="pellet"/></fire>
    <repeat>
      <times>4 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">120 / (4 + $rank * 24)</direction>
          <speed>1.3</speed>
          <bullet label="pellet"/>
        </fire>
      </action>
    </repeat>
    <wait>38 - $rank * 14</wait>
  </action>
  <action label="carry">
    <wait>1 + $rand * 12</wait>
    <repeat>
      <times>5 + $rank * 2</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>1.2</speed><bullet label="needle"/></fire>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <fire>
              <direction type="absolute">180</direction>
              <speed type="sequence">0.06</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>17 - $rank * 4</wait>
      </action>
    </repeat>
  </action>
</bulletml>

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
    <wait>46 - $rank * 26</wait>
    <fire><direction type="aim">-60</direction><speed>1.4</speed><bullet label="pellet"/></fire>
    <repeat>
      <times>4 + $rank * 16</times>
      <action>
        <fire>
          <direction type="sequence">120 / (4 + $rank * 16)</direction>
          <speed>1.4</speed>
          <bullet label="pellet"/>
        </fire>
      </action>
    </repeat>
    <wait>38 - $rank * 22</wait>
  </action>
  <action label="carry">
    <wait>1 + $rand * 12</wait>
    <repeat>
      <times>5 + $rank * 4</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>1.2</speed><bullet label="needle"/></fire>
        <repeat>
          <times>1 + $rank * 2</times>
          <action>
            <fire>
              <direction type="absolute">180</direction>
              <speed type="sequence">0.1</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>17 - $rank * 7</wait>
      </action>
    </repeat>
  </action>
</bulletml>

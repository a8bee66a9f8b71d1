<!-- Orbs that each leave a trail of voices. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="aim">45</direction>
      <speed>1.2</speed>
      <bullet label="orb"><actionRef label="trail"/></bullet>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">90</direction>
          <speed>1.2</speed>
          <bullet label="orb"><actionRef label="trail"/></bullet>
        </fire>
      </action>
    </repeat>
    <wait>80 - $rank * 44</wait>
    <fire><direction type="aim">0</direction><speed>1.4</speed><bullet label="ring"/></fire>
    <repeat>
      <times>7 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">360 / (8 + $rank * 24)</direction>
          <speed>1.4</speed>
          <bullet label="ring"/>
        </fire>
      </action>
    </repeat>
    <wait>80 - $rank * 44</wait>
  </action>
  <action label="trail">
    <repeat>
      <times>4 + $rank * 16</times>
      <action>
        <wait>26 - $rank * 19</wait>
        <fire>
          <direction type="relative">115</direction>
          <speed>0.8 + $rank * 0.2</speed>
          <bullet label="rice"/>
        </fire>
        <fire>
          <direction type="relative">-115</direction>
          <speed>0.8 + $rank * 0.2</speed>
          <bullet label="rice"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>

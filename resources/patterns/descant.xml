<!-- A short phrase of rice that curls as it goes. -->
<bulletml>
  <action label="top">
    <wait>120 - $rank * 70</wait>
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.1 + $rank * 0.3</speed>
      <bullet label="rice"><actionRef label="curl"/></bullet>
    </fire>
    <repeat>
      <times>4 + $rank * 16</times>
      <action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 16)</direction>
          <speed>1.1 + $rank * 0.3</speed>
          <bullet label="rice"><actionRef label="curl"/></bullet>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="curl">
    <changeDirection><direction type="relative">50</direction><term>90</term></changeDirection>
  </action>
</bulletml>

<!-- A small, slow ring on every beat. -->
<bulletml>
  <action label="top">
    <wait>100 - $rank * 60</wait>
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>0.8 + $rank * 0.3</speed>
      <bullet label="pellet"/>
    </fire>
    <repeat>
      <times>3 + $rank * 16</times>
      <action>
        <fire>
          <direction type="sequence">360 / (4 + $rank * 16)</direction>
          <speed>0.8 + $rank * 0.3</speed>
          <bullet label="pellet"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- One ring for each stroke of a bell. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>0.9 + $rank * 0.3</speed>
      <bullet label="ring"/>
    </fire>
    <repeat>
      <times>7 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">360 / (8 + $rank * 24)</direction>
          <speed>0.9 + $rank * 0.3</speed>
          <bullet label="ring"/>
        </fire>
      </action>
    </repeat>
    <wait>60 - $rank * 30</wait>
  </action>
</bulletml>

<!-- A shiver of rice to each side, which leaves the place straight below it clear. -->
<bulletml>
  <action label="top">
    <wait>110 - $rank * 60</wait>
    <repeat>
      <times>2 + $rank * 8</times>
      <action>
        <fire>
          <direction type="absolute">196 + $rand * 30</direction>
          <speed>1.2 + $rank * 0.5</speed>
          <bullet label="rice"/>
        </fire>
        <fire>
          <direction type="absolute">164 - $rand * 30</direction>
          <speed>1.2 + $rank * 0.5</speed>
          <bullet label="rice"/>
        </fire>
        <wait>5</wait>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- Drops that fall from a passing enemy. -->
<bulletml>
  <action label="top">
    <wait>$rand * 25</wait>
    <repeat>
      <times>3 + $rank * 8</times>
      <action>
        <fire>
          <direction type="absolute">150 + $rand * 60</direction>
          <speed>0.4</speed>
          <bullet label="pellet"><action><accel><vertical>0.9 + $rank * 0.6</vertical><term>90</term></accel></action></bullet>
        </fire>
        <wait>48 - $rank * 30</wait>
      </action>
    </repeat>
  </action>
</bulletml>

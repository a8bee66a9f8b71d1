<!-- Leaves that fan out below, each a little faster than the last. -->
<bulletml>
  <action label="top">
    <wait>130 - $rank * 80</wait>
    <fire>
      <direction type="absolute">115 + $rand * 20</direction>
      <speed>0.9</speed>
      <bullet label="diamond"/>
    </fire>
    <repeat>
      <times>4 + $rank * 16</times>
      <action>
        <wait>2</wait>
        <fire>
          <direction type="sequence">110 / (4 + $rank * 16)</direction>
          <speed type="sequence">0.6 / (4 + $rank * 16)</speed>
          <bullet label="diamond"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>

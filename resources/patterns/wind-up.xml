<!-- A two-armed spiral that runs down, and is wound again. -->
<bulletml>
  <action label="top">
    <wait>90 - $rank * 50</wait>
    <repeat>
      <times>5 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">197</direction>
          <speed>1.1 + $rank * 0.4</speed>
          <bullet label="diamond"/>
        </fire>
        <fire>
          <direction type="sequence">180</direction>
          <speed>1.1 + $rank * 0.4</speed>
          <bullet label="diamond"/>
        </fire>
        <wait>10 - $rank * 6</wait>
      </action>
    </repeat>
  </action>
</bulletml>

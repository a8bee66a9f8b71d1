<!-- Aimed three-way shots, which spread wider at higher ranks. -->
<bulletml>
  <action label="top">
    <wait>15 + $rand * 20</wait>
    <repeat>
      <times>1 + $rank * 4</times>
      <action>
        <fire>
          <direction type="aim">-18 - $rank * $rank * 54</direction>
          <speed>1.5 + $rank * 0.5</speed>
          <bullet label="rice"/>
        </fire>
        <repeat>
          <times>2 + $rank * $rank * 6</times>
          <action>
            <fire>
              <direction type="sequence">18</direction>
              <speed>1.5 + $rank * 0.5</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>32</wait>
      </action>
    </repeat>
  </action>
</bulletml>

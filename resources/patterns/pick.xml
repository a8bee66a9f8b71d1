<!-- One aimed shot, and loose handfuls at higher ranks. -->
<bulletml>
  <action label="top">
    <wait>4 + $rand * 24</wait>
    <repeat>
      <times>1 + $rank * 3</times>
      <action>
        <repeat>
          <times>1.5 + $rank * $rank * 4</times>
          <action>
            <fire>
              <direction type="aim">($rand - 0.5) * $rank * 40</direction>
              <speed>1.6 + $rand * $rank</speed>
              <bullet label="pellet"/>
            </fire>
          </action>
        </repeat>
        <wait>22</wait>
      </action>
    </repeat>
  </action>
</bulletml>

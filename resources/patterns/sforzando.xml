<!-- An orb that bursts into a ring. -->
<bulletml>
  <action label="top">
    <wait>35</wait>
    <repeat>
      <times>3 + $rank * 2</times>
      <action>
        <fire>
          <direction type="aim">$rand * 50 - 25</direction>
          <speed>2.2</speed>
          <bullet label="orb">
            <action>
              <changeSpeed><speed>0.2</speed><term>55</term></changeSpeed>
              <wait>55</wait>
              <fire>
                <direction type="absolute">$rand * 360</direction>
                <speed>1.1 + $rank * 0.4</speed>
                <bullet label="diamond"/>
              </fire>
              <repeat>
                <times>9 + $rank * 16</times>
                <action>
                  <fire>
                    <direction type="sequence">360 / (10 + $rank * 16)</direction>
                    <speed>1.1 + $rank * 0.4</speed>
                    <bullet label="diamond"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>105 - $rank * 40</wait>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- Bursting orbs over a spiral. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="aim">-55 + $rand * 40 - 20</direction>
          <speed>2.1</speed>
          <bullet label="orb">
            <action>
              <changeSpeed><speed>0.2</speed><term>55</term></changeSpeed>
              <wait>55</wait>
              <fire>
                <direction type="absolute">$rand * 360</direction>
                <speed>1.1 + $rank * 0.3</speed>
                <bullet label="diamond"/>
              </fire>
              <repeat>
                <times>11 + $rank * 24</times>
                <action>
                  <fire>
                    <direction type="sequence">360 / (12 + $rank * 24)</direction>
                    <speed>1.1 + $rank * 0.3</speed>
                    <bullet label="diamond"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>1</times>
          <action>
            <fire>
              <direction type="sequence">110</direction>
              <speed>2.1</speed>
              <bullet label="orb">
                <action>
                  <changeSpeed><speed>0.2</speed><term>55</term></changeSpeed>
                  <wait>55</wait>
                  <fire>
                    <direction type="absolute">$rand * 360</direction>
                    <speed>1.1 + $rank * 0.3</speed>
                    <bullet label="diamond"/>
                  </fire>
                  <repeat>
                    <times>11 + $rank * 24</times>
                    <action>
                      <fire>
                        <direction type="sequence">360 / (12 + $rank * 24)</direction>
                        <speed>1.1 + $rank * 0.3</speed>
                        <bullet label="diamond"/>
                      </fire>
                    </action>
                  </repeat>
                  <vanish/>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>85 - $rank * 40</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 3 - 14</direction><speed>1.5</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">360 / 3</direction><speed>1.5</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>12 - $rank * 8</wait>
      </action>
    </repeat>
  </action>
</bulletml>

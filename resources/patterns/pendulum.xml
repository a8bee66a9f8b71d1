<!-- Arms that swing one way and back. -->
<bulletml>
  <action label="top1">
    <fire><direction type="absolute">20</direction><speed>1.5</speed><bullet label="diamond"/></fire>
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>10 + $rank * 16</times>
          <action>
            <fire>
              <direction type="sequence">360 / 6 + 7 - $rank * 3.5</direction>
              <speed>1.4 + $rank * 0.5</speed>
              <bullet label="diamond"/>
            </fire>
            <repeat>
              <times>5</times>
              <action>
                <fire>
                  <direction type="sequence">360 / 6</direction>
                  <speed>1.4 + $rank * 0.5</speed>
                  <bullet label="diamond"/>
                </fire>
              </action>
            </repeat>
            <wait>11 - $rank * 7</wait>
          </action>
        </repeat>
        <repeat>
          <times>10 + $rank * 16</times>
          <action>
            <fire>
              <direction type="sequence">360 / 6 - (7 - $rank * 3.5)</direction>
              <speed>1.4 + $rank * 0.5</speed>
              <bullet label="diamond"/>
            </fire>
            <repeat>
              <times>5</times>
              <action>
                <fire>
                  <direction type="sequence">360 / 6</direction>
                  <speed>1.4 + $rank * 0.5</speed>
                  <bullet label="diamond"/>
                </fire>
              </action>
            </repeat>
            <wait>11 - $rank * 7</wait>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>90 - $rank * 40</wait>
        <fire><direction type="aim">0</direction><speed>1.1</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>7 + $rank * 16</times>
          <action>
            <fire><direction type="sequence">360 / (8 + $rank * 16)</direction><speed>1.1</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>

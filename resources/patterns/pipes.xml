<!-- Carriers fly out sideways and drop columns. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>2.4</speed>
      <bullet label="ring">
        <action>
          <wait>$rand * 12</wait>
          <repeat>
            <times>5 + $rank * 4</times>
            <action>
              <fire><direction type="absolute">180</direction><speed>1.2</speed><bullet label="needle"/></fire>
              <repeat>
                <times>1 + $rank * 2</times>
                <action>
                  <fire>
                    <direction type="absolute">180</direction>
                    <speed type="sequence">0.1</speed>
                    <bullet label="needle"/>
                  </fire>
                </action>
              </repeat>
              <wait>17 - $rank * 7</wait>
            </action>
          </repeat>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>1</times>
      <action>
        <fire>
          <direction type="sequence">180</direction>
          <speed>2.4</speed>
          <bullet label="ring">
            <action>
              <wait>$rand * 12</wait>
              <repeat>
                <times>5 + $rank * 4</times>
                <action>
                  <fire><direction type="absolute">180</direction><speed>1.2</speed><bullet label="needle"/></fire>
                  <repeat>
                    <times>1 + $rank * 2</times>
                    <action>
                      <fire>
                        <direction type="absolute">180</direction>
                        <speed type="sequence">0.1</speed>
                        <bullet label="needle"/>
                      </fire>
                    </action>
                  </repeat>
                  <wait>17 - $rank * 7</wait>
                </action>
              </repeat>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>38 - $rank * 18</wait>
    <fire><direction type="aim">-60</direction><speed>1.4</speed><bullet label="pellet"/></fire>
    <repeat>
      <times>4 + $rank * 8</times>
      <action>
        <fire><direction type="sequence">120 / (4 + $rank * 8)</direction><speed>1.4</speed><bullet label="pellet"/></fire>
      </action>
    </repeat>
    <wait>30 - $rank * 14</wait>
  </action>
</bulletml>

<!-- Stars circle the boss and conduct streams outwards. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.7</speed>
      <bullet label="star">
        <action>
          <wait>28</wait>
          <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
          <wait>1</wait>
          <changeDirection><direction type="sequence">2.1</direction><term>220</term></changeDirection>
          <repeat>
            <times>20 + $rank * 48</times>
            <action>
              <fire><direction type="relative">-70</direction><speed>1.2 + $rank * 0.4</speed><bullet label="rice"/></fire>
              <fire><direction type="relative">-130</direction><speed>0.9 + $rank * 0.3</speed><bullet label="pellet"/></fire>
              <wait>10 - $rank * 7</wait>
            </action>
          </repeat>
          <vanish/>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">360 / 3</direction>
          <speed>1.7</speed>
          <bullet label="star">
            <action>
              <wait>28</wait>
              <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
              <wait>1</wait>
              <changeDirection><direction type="sequence">2.1</direction><term>220</term></changeDirection>
              <repeat>
                <times>20 + $rank * 48</times>
                <action>
                  <fire><direction type="relative">-70</direction><speed>1.2 + $rank * 0.4</speed><bullet label="rice"/></fire>
                  <fire><direction type="relative">-130</direction><speed>0.9 + $rank * 0.3</speed><bullet label="pellet"/></fire>
                  <wait>10 - $rank * 7</wait>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>120</wait>
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="ring"/></fire>
    <repeat>
      <times>11 + $rank * 16</times>
      <action>
        <fire><direction type="sequence">360 / (12 + $rank * 16)</direction><speed>1.5</speed><bullet label="ring"/></fire>
      </action>
    </repeat>
    <wait>80</wait>
  </action>
</bulletml>

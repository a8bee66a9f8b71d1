<!-- Orbs that each leave a trail of voices. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="aim">45</direction>
      <speed>1.2</speed>
      <bullet label="orb">
        <action>
          <repeat>
            <times>6 + $rank * 16</times>
            <action>
              <wait>22 - $rank * 15</wait>
              <fire><direction type="relative">115</direction><speed>0.8 + $rank * 0.4</speed><bullet label="rice"/></fire>
              <fire><direction type="relative">-115</direction><speed>0.8 + $rank * 0.4</speed><bullet label="rice"/></fire>
            </action>
          </repeat>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">360 / 4</direction>
          <speed>1.2</speed>
          <bullet label="orb">
            <action>
              <repeat>
                <times>6 + $rank * 16</times>
                <action>
                  <wait>22 - $rank * 15</wait>
                  <fire><direction type="relative">115</direction><speed>0.8 + $rank * 0.4</speed><bullet label="rice"/></fire>
                  <fire><direction type="relative">-115</direction><speed>0.8 + $rank * 0.4</speed><bullet label="rice"/></fire>
                </action>
              </repeat>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>55 - $rank * 22</wait>
    <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="ring"/></fire>
    <repeat>
      <times>9 + $rank * 16</times>
      <action>
        <fire><direction type="sequence">360 / (10 + $rank * 16)</direction><speed>1.6</speed><bullet label="ring"/></fire>
      </action>
    </repeat>
    <wait>55 - $rank * 22</wait>
  </action>
</bulletml>

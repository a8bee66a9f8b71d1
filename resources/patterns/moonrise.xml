<!-- Rings stop in a halo, then fall back through the middle. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>2.4</speed>
          <bullet label="rice"><actionRef label="halo"/></bullet>
        </fire>
        <repeat>
          <times>17 + $rank * 40</times>
          <action>
            <fire>
              <direction type="sequence">360 / (18 + $rank * 40)</direction>
              <speed>2.4</speed>
              <bullet label="rice"><actionRef label="halo"/></bullet>
            </fire>
          </action>
        </repeat>
        <wait>34 - $rank * 20</wait>
        <fire><direction type="absolute">$rand * 360</direction><speed>1</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>9 + $rank * 16</times>
          <action>
            <fire>
              <direction type="sequence">360 / (10 + $rank * 16)</direction>
              <speed>1</speed>
              <bullet label="pellet"/>
            </fire>
          </action>
        </repeat>
        <wait>34 - $rank * 20</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>100</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.9 + $rank * 0.5</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <wait>5</wait>
            <fire>
              <direction type="aim">$rand * 16 - 8</direction>
              <speed>1.9 + $rank * 0.5</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="halo">
    <changeSpeed><speed>0</speed><term>55</term></changeSpeed>
    <wait>70</wait>
    <changeDirection><direction type="relative">155</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.3 + $rank * 0.5</speed><term>50</term></changeSpeed>
  </action>
</bulletml>

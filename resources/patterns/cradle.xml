<!-- Walls that rock from side to side. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360 / (10 + $rank * 8) + 1.5</direction>
          <speed>1.3</speed>
          <bullet label="diamond">
            <action>
              <changeDirection><direction type="relative">38</direction><term>45</term></changeDirection>
              <wait>45</wait>
              <changeDirection><direction type="relative">-76</direction><term>80</term></changeDirection>
              <wait>80</wait>
              <changeDirection><direction type="relative">38</direction><term>60</term></changeDirection>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>9 + $rank * 8</times>
          <action>
            <fire>
              <direction type="sequence">360 / (10 + $rank * 8)</direction>
              <speed>1.3</speed>
              <bullet label="diamond">
                <action>
                  <changeDirection><direction type="relative">38</direction><term>45</term></changeDirection>
                  <wait>45</wait>
                  <changeDirection><direction type="relative">-76</direction><term>80</term></changeDirection>
                  <wait>80</wait>
                  <changeDirection><direction type="relative">38</direction><term>60</term></changeDirection>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>20 - $rank * 12</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>80 - $rank * 35</wait>
        <fire><direction type="aim">-22</direction><speed>1.8</speed><bullet label="ring"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">22</direction><speed>1.8</speed><bullet label="ring"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>

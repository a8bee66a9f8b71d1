<!-- Walls that rock from side to side, a bar line every ten seconds, and needles. -->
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
  <action label="top3">
    <repeat>
      <times>9999</times>
      <action>
        <wait>30</wait>
        <fire>
          <direction type="absolute">-100.46</direction>
          <speed>3.305</speed>
          <bullet label="needle"><actionRef label="rule"/></bullet>
        </fire>
        <fire>
          <direction type="absolute">100.46</direction>
          <speed>3.305</speed>
          <bullet label="needle"><actionRef label="rule"/></bullet>
        </fire>
        <wait>570</wait>
      </action>
    </repeat>
  </action>
  <action label="top4">
    <repeat>
      <times>9999</times>
      <action>
        <wait>150</wait>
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
  <!-- A nib sinks as fast as the bars that it drops 6.5 apart, so the line is level. -->
  <action label="rule">
    <repeat>
      <times>60</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>0.6</speed><bullet label="bar"/></fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>

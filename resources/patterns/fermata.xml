<!-- Everything stops, and then moves on together. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.6</speed>
      <bullet label="pellet">
        <action>
          <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
          <wait>100</wait>
          <changeDirection><direction type="relative">40</direction><term>1</term></changeDirection>
          <changeSpeed><speed>1.2 + $rank * 0.5</speed><term>70</term></changeSpeed>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>15 + $rank * 40</times>
      <action>
        <fire>
          <direction type="sequence">360 / (16 + $rank * 40)</direction>
          <speed>1.6</speed>
          <bullet label="pellet">
            <action>
              <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
              <wait>100</wait>
              <changeDirection><direction type="relative">40</direction><term>1</term></changeDirection>
              <changeSpeed><speed>1.2 + $rank * 0.5</speed><term>70</term></changeSpeed>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>2.3</speed>
      <bullet label="diamond">
        <action>
          <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
          <wait>100</wait>
          <changeDirection><direction type="relative">-40</direction><term>1</term></changeDirection>
          <changeSpeed><speed>1.2 + $rank * 0.5</speed><term>70</term></changeSpeed>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>15 + $rank * 40</times>
      <action>
        <fire>
          <direction type="sequence">360 / (16 + $rank * 40)</direction>
          <speed>2.3</speed>
          <bullet label="diamond">
            <action>
              <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
              <wait>100</wait>
              <changeDirection><direction type="relative">-40</direction><term>1</term></changeDirection>
              <changeSpeed><speed>1.2 + $rank * 0.5</speed><term>70</term></changeSpeed>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>3.0</speed>
      <bullet label="rice">
        <action>
          <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
          <wait>100</wait>
          <changeDirection><direction type="relative">15</direction><term>1</term></changeDirection>
          <changeSpeed><speed>1.2 + $rank * 0.5</speed><term>70</term></changeSpeed>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>15 + $rank * 40</times>
      <action>
        <fire>
          <direction type="sequence">360 / (16 + $rank * 40)</direction>
          <speed>3.0</speed>
          <bullet label="rice">
            <action>
              <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
              <wait>100</wait>
              <changeDirection><direction type="relative">15</direction><term>1</term></changeDirection>
              <changeSpeed><speed>1.2 + $rank * 0.5</speed><term>70</term></changeSpeed>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>55 - $rank * 28</wait>
    <fire><direction type="aim">-14</direction><speed>2.1</speed><bullet label="needle"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">14</direction><speed>2.1</speed><bullet label="needle"/></fire>
      </action>
    </repeat>
    <wait>45 - $rank * 23</wait>
  </action>
</bulletml>

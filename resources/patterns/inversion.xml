<!-- Rings that curl, one to each side. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.9</speed>
      <bullet label="diamond">
        <action>
          <changeDirection><direction type="relative">65</direction><term>70</term></changeDirection>
          <changeSpeed><speed>1.1 + $rank * 0.4</speed><term>70</term></changeSpeed>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>11 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">360 / (12 + $rank * 24)</direction>
          <speed>1.9</speed>
          <bullet label="diamond">
            <action>
              <changeDirection><direction type="relative">65</direction><term>70</term></changeDirection>
              <changeSpeed><speed>1.1 + $rank * 0.4</speed><term>70</term></changeSpeed>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>34 - $rank * 19</wait>
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.9</speed>
      <bullet label="pellet">
        <action>
          <changeDirection><direction type="relative">-65</direction><term>70</term></changeDirection>
          <changeSpeed><speed>1.1 + $rank * 0.4</speed><term>70</term></changeSpeed>
        </action>
      </bullet>
    </fire>
    <repeat>
      <times>11 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">360 / (12 + $rank * 24)</direction>
          <speed>1.9</speed>
          <bullet label="pellet">
            <action>
              <changeDirection><direction type="relative">-65</direction><term>70</term></changeDirection>
              <changeSpeed><speed>1.1 + $rank * 0.4</speed><term>70</term></changeSpeed>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>34 - $rank * 19</wait>
  </action>
</bulletml>

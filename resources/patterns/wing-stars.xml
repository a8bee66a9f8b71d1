<!-- A star that swings wide and then homes once. -->
<bulletml>
  <action label="top">
    <wait>80 - $rank * 45</wait>
    <fire>
      <direction type="absolute">$rand * 160 - 80</direction>
      <speed>1.4</speed>
      <bullet label="star">
        <action>
          <changeSpeed><speed>0.5</speed><term>40</term></changeSpeed>
          <wait>40</wait>
          <changeDirection><direction type="aim">0</direction><term>25</term></changeDirection>
          <changeSpeed><speed>1.8 + $rank * 0.7</speed><term>40</term></changeSpeed>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>

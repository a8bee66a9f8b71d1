<!-- Stars that pause, then turn on the player. -->
<bulletml>
  <action label="top">
    <wait>35</wait>
    <repeat>
      <times>3 + $rank * 3</times>
      <action>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>1.8</speed>
          <bullet label="star">
            <action>
              <changeSpeed><speed>0.1</speed><term>35</term></changeSpeed>
              <wait>45</wait>
              <changeDirection><direction type="aim">$rand * 16 - 8</direction><term>1</term></changeDirection>
              <changeSpeed><speed>1.7 + $rank * 0.9</speed><term>40</term></changeSpeed>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>5 + $rank * 8</times>
          <action>
            <fire>
              <direction type="sequence">360 / (6 + $rank * 8)</direction>
              <speed>1.8</speed>
              <bullet label="star">
                <action>
                  <changeSpeed><speed>0.1</speed><term>35</term></changeSpeed>
                  <wait>45</wait>
                  <changeDirection><direction type="aim">$rand * 16 - 8</direction><term>1</term></changeDirection>
                  <changeSpeed><speed>1.7 + $rank * 0.9</speed><term>40</term></changeSpeed>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>100 - $rank * 45</wait>
      </action>
    </repeat>
  </action>
</bulletml>

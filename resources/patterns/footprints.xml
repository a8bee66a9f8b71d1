<!-- Rings that lie where they were dropped and then spread slowly, since whoever fires them may be close
     to a ship. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <wait>64 - $rank * 38</wait>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>0.12</speed>
          <bullet label="diamond"><actionRef label="spread"/></bullet>
        </fire>
        <repeat>
          <times>5 + $rank * 24</times>
          <action>
            <fire>
              <direction type="sequence">360 / (6 + $rank * 24)</direction>
              <speed>0.12</speed>
              <bullet label="diamond"><actionRef label="spread"/></bullet>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>80 - $rank * 40</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>0.6</speed>
          <bullet label="needle"><actionRef label="spread"/></bullet>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="spread">
    <wait>45</wait>
    <changeSpeed><speed>0.7 + $rank * 0.2</speed><term>60</term></changeSpeed>
  </action>
</bulletml>

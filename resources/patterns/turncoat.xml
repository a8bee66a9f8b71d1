<!-- What a turned echo fires. The stars start slowly, since it may be anywhere in the field. -->
<bulletml>
  <action label="top">
    <wait>70 - $rank * 40</wait>
    <fire>
      <direction type="aim">-40</direction>
      <speed>0.4</speed>
      <bullet label="star"><actionRef label="gather"/></bullet>
    </fire>
    <repeat>
      <times>2 + $rank * 8</times>
      <action>
        <fire>
          <direction type="sequence">80 / (2 + $rank * 8)</direction>
          <speed>0.4</speed>
          <bullet label="star"><actionRef label="gather"/></bullet>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="gather">
    <changeSpeed><speed>1.3 + $rank * 0.4</speed><term>70</term></changeSpeed>
  </action>
</bulletml>

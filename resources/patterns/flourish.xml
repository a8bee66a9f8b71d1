<!-- An aimed arc that hangs for a moment before it is thrown. -->
<bulletml>
  <action label="top">
    <wait>150 - $rank * 80</wait>
    <fire>
      <direction type="aim">-50</direction>
      <speed>1.6</speed>
      <bullet label="rice"><actionRef label="throw"/></bullet>
    </fire>
    <repeat>
      <times>2 + $rank * 16</times>
      <action>
        <fire>
          <direction type="sequence">100 / (2 + $rank * 16)</direction>
          <speed>1.6</speed>
          <bullet label="rice"><actionRef label="throw"/></bullet>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="throw">
    <changeSpeed><speed>0.2</speed><term>30</term></changeSpeed>
    <wait>45</wait>
    <changeSpeed><speed>1.4 + $rank * 0.5</speed><term>40</term></changeSpeed>
  </action>
</bulletml>

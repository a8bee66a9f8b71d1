<!-- Stars that are shaken loose and sink. -->
<bulletml>
  <action label="top">
    <wait>75 - $rank * 50</wait>
    <repeat>
      <times>1 + $rank * 4</times>
      <action>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>0.9</speed>
          <bullet label="star"><actionRef label="sink"/></bullet>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="sink">
    <changeSpeed><speed>0.2</speed><term>60</term></changeSpeed>
    <accel><vertical>0.9 + $rank * 0.4</vertical><term>90</term></accel>
  </action>
</bulletml>

<!-- A slow ring of rings. -->
<bulletml>
  <action label="top">
    <wait>120 - $rank * 50</wait>
    <fire><direction type="absolute">$rand * 360</direction><speed>1</speed><bullet label="ring"/></fire>
    <repeat>
      <times>5 + $rank * 8</times>
      <action>
        <fire><direction type="sequence">360 / (6 + $rank * 8)</direction><speed>1</speed><bullet label="ring"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- Two close streams that alternate around the player. -->
<bulletml>
  <action label="top">
    <wait>20</wait>
    <repeat>
      <times>3 + $rank * 8</times>
      <action>
        <fire><direction type="aim">-7</direction><speed>1.9 + $rank * 0.6</speed><bullet label="rice"/></fire>
        <wait>14 - $rank * 9</wait>
        <fire><direction type="aim">7</direction><speed>1.9 + $rank * 0.6</speed><bullet label="rice"/></fire>
        <wait>14 - $rank * 9</wait>
      </action>
    </repeat>
  </action>
</bulletml>

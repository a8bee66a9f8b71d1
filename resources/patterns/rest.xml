<!-- Two shots either side of the player, so holding still is safe. -->
<bulletml>
  <action label="top">
    <wait>20</wait>
    <repeat>
      <times>2 + $rank * 4</times>
      <action>
        <fire><direction type="aim">-11</direction><speed>1.9 + $rank * 0.7</speed><bullet label="diamond"/></fire>
        <repeat>
          <times>1</times>
          <action>
            <fire><direction type="sequence">22</direction><speed>1.9 + $rank * 0.7</speed><bullet label="diamond"/></fire>
          </action>
        </repeat>
        <fire><direction type="aim">-32</direction><speed>1.9 + $rank * 0.7</speed><bullet label="diamond"/></fire>
        <repeat>
          <times>1</times>
          <action>
            <fire><direction type="sequence">64</direction><speed>1.9 + $rank * 0.7</speed><bullet label="diamond"/></fire>
          </action>
        </repeat>
        <wait>40 - $rank * 20</wait>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- One aimed shot, more at higher ranks. -->
<bulletml>
  <action label="top">
    <wait>4 + $rand * 24</wait>
    <repeat>
      <times>1 + $rank * 3</times>
      <action>
        <fire><direction type="aim">0</direction><speed>1.7 + $rank * 1</speed><bullet label="pellet"/></fire>
        <wait>22</wait>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- Seeds at the golden angle. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>3 + $rank * 8</times>
          <action>
            <fire><direction type="sequence">137.508</direction><speed>1 + $rank * 0.15</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>4 - $rank * 1</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>100 - $rank * 40</wait>
        <fire><direction type="aim">-30</direction><speed>1.9</speed><bullet label="star"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">15</direction><speed>1.9</speed><bullet label="star"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- A bell's answer to being struck: a fan of needles, which no echo absorbs. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">-24</direction><speed>1.8</speed><bullet label="needle"/></fire>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="sequence">12</direction><speed>1.8</speed><bullet label="needle"/></fire>
      </action>
    </repeat>
    <wait>40</wait>
  </action>
</bulletml>

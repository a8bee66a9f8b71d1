<!-- Needles spread into a row as wide as the field, and then fall as a wall with no gap. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>0</speed><bulletRef label="needle"/></fire>
    <repeat>
      <times>36</times>
      <action>
        <fire><direction type="absolute">90</direction><speed type="sequence">0.2</speed><bulletRef label="needle"/></fire>
        <fire><direction type="absolute">270</direction><speed type="sequence">0</speed><bulletRef label="needle"/></fire>
      </action>
    </repeat>
    <wait>360</wait>
  </action>
  <bullet label="needle">
    <action>
      <wait>24</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>3.2</speed><term>1</term></changeSpeed>
    </action>
  </bullet>
</bulletml>

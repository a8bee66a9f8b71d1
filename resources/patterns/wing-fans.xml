<!-- Even fans that pin the player in place. -->
<bulletml>
  <action label="top">
    <wait>120 - $rank * 50</wait>
    <repeat>
      <times>1 + $rank * 2</times>
      <action>
        <fire><direction type="aim">-27</direction><speed>1.8</speed><bullet label="rice"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">18</direction><speed>1.8</speed><bullet label="rice"/></fire>
          </action>
        </repeat>
        <wait>9</wait>
      </action>
    </repeat>
  </action>
</bulletml>

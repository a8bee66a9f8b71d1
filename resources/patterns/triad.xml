<!-- Aimed three-way shots. -->
<bulletml>
  <action label="top">
    <wait>15 + $rand * 20</wait>
    <repeat>
      <times>1 + $rank * 4</times>
      <action>
        <fire><direction type="aim">-18</direction><speed>1.5 + $rank * 0.8</speed><bullet label="rice"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">18</direction><speed>1.5 + $rank * 0.8</speed><bullet label="rice"/></fire>
          </action>
        </repeat>
        <wait>32</wait>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- Stars that drift, hang in the air and sink. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>2 + $rank * 2</times>
          <action>
            <fire>
              <direction type="sequence">137.5</direction>
              <speed>2 + $rand * 3.5</speed>
              <bullet label="star">
                <action>
                  <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
                  <wait>70</wait>
                  <accel><vertical>0.7 + $rand * 0.6</vertical><term>80</term></accel>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>15 - $rank * 7</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>95</wait>
        <fire><direction type="aim">-15</direction><speed>1.7</speed><bullet label="needle"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">15</direction><speed>1.7</speed><bullet label="needle"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>

<!-- A fountain that falls as rain. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>2 + $rank * 5</times>
          <action>
            <fire>
              <direction type="absolute">$rand * 190 - 95</direction>
              <speed>1.5 + $rand * 1.1</speed>
              <bullet label="pellet">
                <action>
                  <changeSpeed><speed>0.2</speed><term>120</term></changeSpeed>
                  <accel><vertical>1.3 + $rank * 0.4</vertical><term>120</term></accel>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>7 - $rank * 2</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>120 - $rank * 50</wait>
        <fire><direction type="aim">0</direction><speed>1.4</speed><bullet label="star"/></fire>
        <repeat>
          <times>7 + $rank * 8</times>
          <action>
            <fire><direction type="sequence">360 / (8 + $rank * 8)</direction><speed>1.4</speed><bullet label="star"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>

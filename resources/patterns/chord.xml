<!-- Wide fans of rice, and an aimed ring bullet. -->
<bulletml>
  <action label="top">
    <wait>35</wait>
    <repeat>
      <times>4 + $rank * 4</times>
      <action>
        <fire><direction type="aim">-55</direction><speed>1.3 + $rank * 0.6</speed><bullet label="rice"/></fire>
        <repeat>
          <times>4 + $rank * 8</times>
          <action>
            <fire>
              <direction type="sequence">110 / (4 + $rank * 8)</direction>
              <speed>1.3 + $rank * 0.6</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>30 - $rank * 14</wait>
        <fire><direction type="aim">0</direction><speed>2</speed><bullet label="ring"/></fire>
        <wait>40 - $rank * 16</wait>
      </action>
    </repeat>
  </action>
</bulletml>

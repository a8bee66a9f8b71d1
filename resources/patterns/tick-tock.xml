<!-- Fans to the left, then to the right, and one down the middle. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>2 + $rank * 2</times>
      <action>
        <fire><direction type="aim">-61</direction><speed>1.4 + $rank * 0.6</speed><bullet label="rice"/></fire>
        <repeat>
          <times>4 + $rank * 8</times>
          <action>
            <fire>
              <direction type="sequence">70 / (4 + $rank * 8)</direction>
              <speed>1.4 + $rank * 0.6</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>9</wait>
      </action>
    </repeat>
    <wait>32 - $rank * 16</wait>
    <repeat>
      <times>2 + $rank * 2</times>
      <action>
        <fire><direction type="aim">-9</direction><speed>1.4 + $rank * 0.6</speed><bullet label="rice"/></fire>
        <repeat>
          <times>4 + $rank * 8</times>
          <action>
            <fire>
              <direction type="sequence">70 / (4 + $rank * 8)</direction>
              <speed>1.4 + $rank * 0.6</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>9</wait>
      </action>
    </repeat>
    <wait>32 - $rank * 16</wait>
    <fire><direction type="aim">-20</direction><speed>1.6</speed><bullet label="ring"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">20</direction><speed>1.6</speed><bullet label="ring"/></fire>
      </action>
    </repeat>
    <wait>24 - $rank * 12</wait>
  </action>
</bulletml>
